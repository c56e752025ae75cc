/** The parts of JupyterLab 4 that the extension uses. Its own types bring hundreds of packages. */

export const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";

export interface Signal<T = unknown> {
  connect(listener: (sender: unknown, value: T) => void): void;
  disconnect(listener: (sender: unknown, value: T) => void): void;
}

export interface Widget {
  node: HTMLElement;
  isVisible: boolean;
  isDisposed: boolean;
  disposed: Signal;
  dispose(): void;
}

export interface Output {
  data: { [WIDGET_VIEW]?: { model_id: string }; "text/html"?: string };
}

export interface Cell extends Widget {
  inputHidden: boolean;
  model: {
    type: string;
    trusted: boolean;
    executionCount?: number | null;
    executionState?: string;
    outputs?: { length: number; get(index: number): Output };
    sharedModel: { getSource(): string };
    getMetadata(key: "tags"): unknown;
  };
  outputArea?: { future?: { isDisposed: boolean } | null };
}

export interface Kernel {
  info: Promise<{ language_info: { name: string } }>;
  requestCommInfo(content: { target_name: string }): Promise<{ content: { comms?: object } }>;
  requestExecute(content: { code: string; silent: boolean; store_history: boolean }): {
    done: Promise<unknown>;
  };
}

export interface Session {
  isReady: boolean;
  ready: Promise<void>;
  session: { kernel: Kernel | null } | null;
  statusChanged: Signal<string>;
  iopubMessage: Signal<{ header: { msg_type: string } }>;
  initialize(): Promise<boolean>;
  /** True if it could not tell which kernel to start. */
  startKernel(): Promise<boolean>;
}

export interface Renderer extends Widget {
  isDisposed: boolean;
  renderModel(output: Output): Promise<void>;
}

export interface Panel extends Widget {
  context: { path: string; ready: Promise<void> };
  sessionContext: Session;
  contentHeader: { addWidget(widget: Widget): void };
  content: { widgets: readonly Cell[]; rendermime: { createRenderer(type: string): Renderer } };
}

export interface Tracker {
  widgetAdded: Signal<Panel>;
  forEach(visit: (panel: Panel) => void): void;
}

export interface App {
  restored: Promise<void>;
  shell: { currentChanged?: Signal };
  commands: { execute(name: string): Promise<unknown> };
  serviceManager: {
    sessions: { refreshRunning(): Promise<void> };
    contents: { save(path: string, file: object): Promise<unknown> };
  };
}

/** What the host shares with its extensions, by package. */
export interface Shared {
  "@jupyterlab/coreutils": {
    PageConfig: { getOption(name: string): string; getBaseUrl(): string };
  };
  "@jupyterlab/notebook": { INotebookTracker: unknown };
  "@jupyterlab/cells": {
    CodeCell: { execute(cell: Cell, session: Session, metadata: object): Promise<unknown> };
  };
  "@lumino/widgets": { Widget: new () => Widget };
}

/** The running application, and the classes borrowed from it. */
export type Jupyter = { app: App } & Shared["@jupyterlab/cells"] & Shared["@lumino/widgets"];
