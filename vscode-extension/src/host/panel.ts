/** The webview that shows the questions. Its page is fixed: all data arrives in messages. */

import { randomBytes } from "node:crypto";
import * as vscode from "vscode";
import type { FromPanel, ToPanel } from "../shared/messages";

const TITLE = "Find the Bug";

export class Panel implements vscode.Disposable {
  private panel?: vscode.WebviewPanel;

  constructor(
    private readonly root: vscode.Uri,
    private readonly onMessage: (message: FromPanel) => void,
    private readonly onClose: () => void,
  ) {}

  get isOpen(): boolean {
    return this.panel !== undefined;
  }

  get isActive(): boolean {
    return this.panel?.active ?? false;
  }

  get column(): vscode.ViewColumn | undefined {
    return this.panel?.viewColumn;
  }

  show(): void {
    if (this.panel) this.panel.reveal();
    else this.panel = this.create();
  }

  /** The tab says which program the panel is about. */
  name(program: string | undefined): void {
    if (this.panel) this.panel.title = program ? `${TITLE}: ${program}` : TITLE;
  }

  post(message: ToPanel): void {
    void this.panel?.webview.postMessage(message);
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private create(): vscode.WebviewPanel {
    const assets = vscode.Uri.joinPath(this.root, "dist", "panel");
    const panel = vscode.window.createWebviewPanel(
      "mdd.questions",
      TITLE,
      vscode.ViewColumn.Beside,
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [assets] },
    );
    panel.iconPath = vscode.Uri.joinPath(this.root, "media", "bug.svg");
    panel.webview.onDidReceiveMessage(this.onMessage);
    panel.webview.html = page(panel.webview, assets);
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.onClose();
    });
    return panel;
  }
}

function page(webview: vscode.Webview, assets: vscode.Uri): string {
  const address = (name: string) =>
    webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const nonce = randomBytes(16).toString("base64");
  const policy = [
    "default-src 'none'",
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
    `script-src 'nonce-${nonce}'`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Find the Bug</title>
    <link rel="stylesheet" href="${address("main.css")}">
  </head>
  <body><script nonce="${nonce}" src="${address("main.js")}"></script></body>
</html>`;
}
