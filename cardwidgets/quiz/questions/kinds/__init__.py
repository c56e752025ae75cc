"""The five kinds of question, each under the name of its class."""
