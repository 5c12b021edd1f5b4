import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { HexlanceError } from '../game/errors.ts';

type JavaTool = 'java' | 'javac';

export function javaTool(tool: JavaTool): string {
  return process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', tool) : tool;
}

export function missingJava(tool: JavaTool): HexlanceError {
  const where = process.env.JAVA_HOME ? `in JAVA_HOME (${process.env.JAVA_HOME})` : 'on the PATH';
  return new HexlanceError(`There is no ${tool} ${where}. Playing on MegaMek needs a JDK: see "hexlance doctor"`);
}

/** Runs a JDK tool to its end. `doing` says what for, as in "compile the bridge". */
export async function runJava(tool: JavaTool, args: string[], doing: string, cwd?: string): Promise<string> {
  try {
    return (await promisify(execFile)(javaTool(tool), args, { cwd, windowsHide: true })).stdout;
  } catch (error) {
    const { code, stderr } = error as { code?: string; stderr?: string };
    if (code === 'ENOENT') throw missingJava(tool);
    throw new HexlanceError(`Could not ${doing}:\n${stderr?.trim().split('\n').slice(0, 40).join('\n')}`);
  }
}

/** The feature release of the JDK, such as 17. */
export async function jdkVersion(): Promise<number> {
  return Number(/\d+/.exec(await runJava('javac', ['--version'], 'run javac (JDK 11 or later is needed)'))?.[0]);
}
