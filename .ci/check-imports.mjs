// Fails if an import runs against the layers, or if a pure layer reaches for I/O or the clock.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/** A layer may import those before it. */
const LAYERS = ['game', 'rules', 'bot', 'wire', 'files', 'seat', 'arena', 'megamek', 'lab', 'viewer', 'cli'];
const PURE = new Set(['game', 'rules', 'bot']);
const IMPURITY = /\b(Date|performance|process|console|fetch|setTimeout|setInterval)\s*[.(]|Math\.random/;

const root = process.argv[2] ?? 'src';
const layerOf = (path) => relative(root, path).split(sep)[0];
const faults = [];
const files = readdirSync(root, { recursive: true }).filter((name) => /\.tsx?$/.test(name) && name !== 'index.ts');

for (const file of files.map((name) => join(root, name))) {
  const layer = layerOf(file);
  const source = readFileSync(file, 'utf8');
  if (!LAYERS.includes(layer)) faults.push(`${file} is in no known layer`);
  for (const [, target] of source.matchAll(/(?:from |import\(?\s*)'([^']+)'/g)) {
    const wrong = target.startsWith('.')
      ? !LAYERS.slice(0, LAYERS.indexOf(layer) + 1).includes(layerOf(join(dirname(file), target)))
      : PURE.has(layer) && !target.startsWith('pure-rand');
    if (wrong) faults.push(`${file} may not import ${target}`);
  }
  const impurity = PURE.has(layer) && IMPURITY.exec(source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ''));
  if (impurity) faults.push(`${file} must be pure, but uses ${impurity[0]}`);
}

console.log(faults.length === 0 ? `Imports run one way in ${files.length} files` : faults.join('\n'));
process.exitCode = faults.length === 0 ? 0 : 1;
