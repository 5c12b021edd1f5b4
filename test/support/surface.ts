// Turns the declarations in test/surface into Java that can be compiled against.
import { existsSync, readFileSync } from 'node:fs';
import { packaged } from '../../src/files/disk.ts';

/** The lines that declare an adapter's MegaMek. */
export function surfaceOf({ layers }) {
  const files = layers.map((layer) => packaged(`test/surface/${layer}.txt`)).filter(existsSync);
  return files.flatMap((file) => readFileSync(file, 'utf8').split('\n')).filter((line) => /^(public| )/.test(line));
}

function member(line, isInterface) {
  const method = /^(.*?)\((.*)\)(.*);$/.exec(line);
  if (!method) return line.replace(/^(protected final .*);/, '$1 = null;');
  const [, head, types, raises] = method;
  const parameters = types ? types.split(/(?<!<\w+), /).map((type, index) => `${type} p${index}`) : [];
  const signature = `${head}(${parameters})${raises}`;
  return head.includes('abstract')
    ? `${signature};`
    : `${isInterface ? 'default ' : ''}${signature} { throw new Error(); }`;
}

/** Each file's text, by its path. A class that is declared twice gets the members of both. */
export function javaOf(lines) {
  const types = new Map();
  let open;
  for (const line of lines.map((text) => text.replace(/ \/\/.*/, ''))) {
    const [, home, name] = /^public .*?(megamek[\w.]*)\.(\w+)/.exec(line) ?? [];
    if (name) types.set(name, types.get(name) ?? { home, name, head: line.replace(`${home}.`, ''), members: [] });
    if (name) open = types.get(name);
    else open.members.push(line.trim());
  }
  const imports = ['java.io.File', 'java.util.*', ...[...types.values()].map(({ home, name }) => `${home}.${name}`)];
  return new Map(
    [...types.values()].map(({ home, name, head, members }) => {
      const constants = members.filter((line) => line.endsWith(','));
      const rest = members
        .filter((line) => !line.endsWith(','))
        .map((line) => member(line, head.includes('interface')));
      const bare = head.includes('class') && !members.includes(`public ${name}();`) ? `protected ${name}() {}` : '';
      const body = [...constants, ';', bare, ...rest].join('\n');
      return [
        `surface/${name}.java`,
        `package ${home};\n${imports.map((item) => `import ${item};`).join('')}\n${head}\n${body}\n}`,
      ];
    }),
  );
}
