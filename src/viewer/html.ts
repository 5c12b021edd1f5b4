import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packaged } from '../files/disk.ts';

const ICON = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path fill="#5aa9ff" d="M4 1h8l4 7-4 7H4L0 8z"/></svg>')}`;

/** The whole page, in one piece. With `packed` it holds its run, and otherwise it asks the server. */
export function pageHtml(packed?: Record<string, string>): string {
  const [script, style] = ['js', 'css'].map((ending) => readFileSync(packaged(`dist/viewer/page.${ending}`), 'utf8'));
  const only = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  // Even if a name from the game were taken for markup, it could run nothing and reach nowhere.
  const policy = `default-src 'none'; script-src ${only(script)}; style-src ${only(style)}; img-src data:; base-uri 'none'; connect-src ${packed ? "'none'" : "'self'"}`;
  const data = packed
    ? `<script type="application/json" id="packed">${JSON.stringify(packed).replaceAll('<', '\\u003c')}</script>`
    : '';
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Hexlance</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>${data}<script>${script}</script></body>
</html>
`;
}
