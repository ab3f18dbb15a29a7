import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { quoted } from '../pipeline/diagnostic';
import { suggest } from '../pipeline/suggest';

/** A mistake in what the user gave. Its message is all that they need to see. */
export class Refusal extends Error {}

export interface Arguments<Flag extends string> {
  flags: Set<Flag>;
  /** All that is no flag, in order. `--flag=word` gives both. */
  words: string[];
  /** The whole path of a file that the user typed. */
  pathOf: (typed: string) => string;
}

interface Command<Flag extends string> {
  /** Its name among the scripts of package.json. */
  name: string;
  usage: string;
  flags?: Flag[];
  /** The exit code after a refusal. */
  refusalCode?: number;
  /** Gives the exit code. */
  run: (given: Arguments<Flag>) => Promise<number>;
}

function readArguments<Flag extends string>(args: string[], command: Command<Flag>): Arguments<Flag> {
  const { name, usage, flags: known = [] } = command;
  const env = process.env.npm_lifecycle_event === name ? process.env : {};
  // Without the `--`, npm keeps a flag for itself and passes on only the words.
  const flags = new Set(known.filter((flag) => env[`npm_config_${flag.replaceAll('-', '_')}`]));
  const words = new Map<number, string>();
  for (const token of parseArgs({ args, strict: false, tokens: true }).tokens) {
    const typed = args[token.index] ?? '';
    const flag = known.find((each) => token.kind === 'option' && token.rawName === `--${each}`);
    if (token.kind === 'option' && flag) {
      flags.add(flag);
      if (token.value) words.set(token.index, token.value);
    } else if (token.kind === 'option' && /^--[a-z][\w-]*$/i.test(typed)) {
      const options = known.map((each) => `--${each}`);
      throw new Refusal(`There is no option ${quoted(typed)}. ${suggest(typed, options, '')}\n${usage}`);
    } else if (token.kind !== 'option-terminator' || words.size > 0) {
      // A title may hold dashes, as in "rm -rf -- a warning".
      words.set(token.index, typed);
    }
  }
  // npm runs a script from the project's root, wherever the user stands. Their own folder comes first.
  const pathOf = (typed: string): string => {
    const near = path.resolve(env.INIT_CWD ?? '', typed);
    return fs.existsSync(near) || !fs.existsSync(typed) ? near : path.resolve(typed);
  };
  return { flags, words: [...words.values()], pathOf };
}

/** Runs a command on this process's arguments, with `--help`, and shows a refusal without a stack. */
export async function runCommand<Flag extends string = never>(command: Command<Flag>): Promise<void> {
  const args = process.argv.slice(2);
  if (args.includes('--help') || args.includes('-h')) return console.log(command.usage);
  try {
    process.exitCode = await command.run(readArguments(args, command));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = command.refusalCode ?? 1;
  }
}
