"""What other projects need worked round, a file each. `frontend/hosts/` is the browser's half."""
