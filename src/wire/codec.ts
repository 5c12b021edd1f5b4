import { fileURLToPath } from 'node:url';
import protobuf from 'protobufjs';

/** Both .proto files, which are the one source of the wire format for TypeScript and Java. */
export const PROTO: protobuf.Root = protobuf.loadSync(
  fileURLToPath(new URL('../../proto/control.proto', import.meta.url)),
);
PROTO.resolveAll();

type Fields = Record<string, unknown>;

/** "UNIT_TYPE_BATTLE_ARMOR" is "battle_armor". */
export function shortName(owner: protobuf.Enum, value: string): string {
  return value.slice(owner.name.replace(/(?<=.)[A-Z]/g, '_$&').length + 1).toLowerCase();
}

interface Translator {
  toWire(value: unknown): unknown;
  fromWire(value: unknown): unknown;
}

const AS_IS: Translator = { toWire: (value) => value, fromWire: (value) => value };

/** A value from a later version of the protocol reads as the first, which is "other" where it matters. */
function enumTranslator(type: protobuf.Enum): Translator {
  const entries = Object.entries(type.values).map(([name, id]) => [shortName(type, name), id] as const);
  const ids = new Map<unknown, number>(entries);
  const names = new Map<unknown, string>(entries.map(([name, id]) => [id, name]));
  return { toWire: (name) => ids.get(name), fromWire: (id) => names.get(id) ?? names.get(0) };
}

/** A tagged union is `{ type: 'fixed', points: 5 }` to us, and `{ fixed: { points: 5 } }` to protobuf. */
function unionTranslator(type: protobuf.Type): Translator {
  const members = new Map(type.fieldsArray.map((field) => [field.name, translatorOf(field)]));
  return {
    toWire(value: unknown): unknown {
      const tag = (value as { type: string }).type;
      return { [tag]: members.get(tag)?.toWire(value) };
    },
    fromWire(value: unknown): unknown {
      const tag = (value as { type?: string }).type;
      if (tag === undefined) return undefined;
      return { type: tag, ...(members.get(tag)?.fromWire((value as Fields)[tag]) as Fields) };
    },
  };
}

function recordTranslator(type: protobuf.Type): Translator {
  const fields = type.fieldsArray.map((field) => ({
    name: field.name,
    repeated: field.repeated,
    mayBeAbsent: !field.repeated && (field.partOf !== null || field.resolvedType instanceof protobuf.Type),
    translator: translatorOf(field),
  }));
  const translate = (value: unknown, way: keyof Translator): Fields => {
    const from = value as Fields;
    const to: Fields = {};
    for (const { name, repeated, mayBeAbsent, translator } of fields) {
      const field = from[name];
      if (field == null || (mayBeAbsent && !Object.hasOwn(from, name))) continue;
      to[name] = repeated ? (field as unknown[]).map(translator[way]) : translator[way](field);
    }
    return to;
  };
  return { toWire: (value) => translate(value, 'toWire'), fromWire: (value) => translate(value, 'fromWire') };
}

function messageTranslator(type: protobuf.Type): Translator {
  return type.oneofs?.type ? unionTranslator(type) : recordTranslator(type);
}

function translatorOf({ resolvedType }: protobuf.Field): Translator {
  if (resolvedType instanceof protobuf.Enum) return enumTranslator(resolvedType);
  return resolvedType instanceof protobuf.Type ? messageTranslator(resolvedType) : AS_IS;
}

export interface Codec {
  encode(message: unknown): Uint8Array;
  /** Not yet validated. Undefined for a kind of message that this version does not know. */
  decode(bytes: Uint8Array): unknown;
}

export function codecOf(message: string): Codec {
  const type = PROTO.lookupType(message);
  const translator = messageTranslator(type);
  return {
    encode: (value) => type.encode(translator.toWire(value) as Fields).finish(),
    decode: (bytes) => translator.fromWire(type.decode(bytes)),
  };
}
