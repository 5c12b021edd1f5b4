import protobuf from 'protobufjs';
import { shortName } from '../wire/codec.ts';

/** For each scalar: its Java type, its boxed type, and its method in WireReader and WireWriter. */
const SCALARS: Record<string, [string, string, string]> = {
  uint32: ['int', 'Integer', 'uint32'],
  sint32: ['int', 'Integer', 'sint32'],
  bool: ['boolean', 'Boolean', 'bool'],
  double: ['double', 'Double', 'float64'],
  string: ['String', 'String', 'string'],
};

/** The Java source of the protocol's messages, so that the bridge needs no protobuf library. */
export function javaProto(root: protobuf.Root): string {
  const types = (root.lookup('hexlance') as protobuf.Namespace).nestedArray;
  return `// Generated from proto/ when the bridge is compiled.
package hexlance;

import java.util.ArrayList;
import java.util.List;

final class Proto {
  private Proto() {}
${types.map((type) => (type instanceof protobuf.Enum ? javaEnum(type) : javaClass(type as protobuf.Type))).join('\n')}
}
`;
}

function javaEnum(type: protobuf.Enum): string {
  const values = Object.entries(type.values).map(([name, id]) => `${shortName(type, name).toUpperCase()}(${id})`);
  return `
  enum ${type.name} {
    ${values.join(', ')};
    final int number;
    ${type.name}(int number) { this.number = number; }
    static ${type.name} of(int number) {
      for (${type.name} value : values()) { if (value.number == number) { return value; } }
      throw new IllegalArgumentException("No ${type.name} has the number " + number);
    }
  }`;
}

function javaClass({ name, fieldsArray }: protobuf.Type): string {
  const fields = fieldsArray.map((field) => javaField(name, field));
  const each = (part: keyof JavaField): string => fields.map((field) => field[part]).join('\n      ');
  return `
  static final class ${name} {
    ${each('members')}
    byte[] bytes() {
      WireWriter out = new WireWriter();
      ${each('write')}
      return out.bytes();
    }
    static ${name} read(byte[] bytes) {
      ${name} message = new ${name}();
      for (WireReader in = new WireReader(bytes); in.hasMore();) {
        switch (in.nextField()) {
          ${each('read')}
          default: in.skip();
        }
      }
      return message;
    }
  }`;
}

interface JavaField {
  members: string;
  write: string;
  read: string;
}

interface JavaValue {
  plain: string;
  boxed: string;
  initial: string;
  write(value: string): string;
  read(reader: string): string;
}

function javaValue({ id, type, resolvedType }: protobuf.Field): JavaValue {
  if (resolvedType instanceof protobuf.Enum) {
    const write = (value: string): string => `out.uint32(${id}, ${value}.number);`;
    return {
      plain: type,
      boxed: type,
      initial: ` = ${type}.of(0)`,
      write,
      read: (from) => `${type}.of(${from}.uint32())`,
    };
  }
  if (resolvedType) {
    const write = (value: string): string => `out.delimited(${id}, ${value}.bytes());`;
    return { plain: type, boxed: type, initial: '', write, read: (from) => `${type}.read(${from}.delimited())` };
  }
  const [plain, boxed, method] = SCALARS[type];
  const write = (value: string): string => `out.${method}(${id}, ${value});`;
  return { plain, boxed, initial: type === 'string' ? ' = ""' : '', write, read: (from) => `${from}.${method}()` };
}

function javaField(owner: string, field: protobuf.Field): JavaField {
  const { name, id } = field;
  const value = javaValue(field);
  const isMessage = field.resolvedType instanceof protobuf.Type;
  if (field.repeated) {
    const read =
      isMessage || field.type === 'string'
        ? `message.${name}.add(${value.read('in')});`
        : `in.numbers(message.${name}, from -> ${value.read('from')});`;
    return {
      members: `final List<${value.boxed}> ${name} = new ArrayList<>();
    ${owner} ${name}(${value.plain} item) { ${name}.add(item); return this; }`,
      write: `for (${value.boxed} item : ${name}) { ${value.write('item')} }`,
      read: `case ${id}: ${read} break;`,
    };
  }
  const nullable = isMessage || field.partOf !== null;
  const type = nullable ? value.boxed : value.plain;
  return {
    members: `${type} ${name}${nullable ? '' : value.initial};
    ${owner} ${name}(${type} value) { ${name} = value; return this; }`,
    write: nullable ? `if (${name} != null) { ${value.write(name)} }` : value.write(name),
    read: `case ${id}: message.${name} = ${value.read('in')}; break;`,
  };
}
