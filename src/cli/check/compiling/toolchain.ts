import { ok, refuse, type Result } from '../../../engine/result';
import { findCompiler } from './find-compiler';
import { findSandbox } from '../running/find-sandbox';
import type { Confinement, CommandJob } from '../running/run';

/** The compiler and the confinement with which this computer builds and runs the programs. */
export interface Toolchain {
  confinement: Confinement | null;
  /** The compiler is null when every submission is already an executable. */
  compiler: CommandJob | null;
}

interface Needs {
  needsCompiler: boolean;
  isConfined: boolean;
}

const noSandbox = (cause: string): string =>
  `Warning: there is no sandbox, because ${cause}. The programs can reach your files and the network. ` +
  'Check any that you do not trust in a virtual machine.';

/**
 * Chooses the strongest confinement in which the compiler works. If that has no sandbox, `warn` is called before any
 * student's code runs.
 */
export async function findToolchain(
  { needsCompiler, isConfined }: Needs,
  warn: (text: string) => void,
): Promise<Result<Toolchain>> {
  const toolchainWith = async (confinement: Confinement | null): Promise<Result<Toolchain>> => {
    const compiler = needsCompiler ? await findCompiler(confinement) : ok(null);
    return compiler.ok ? ok({ confinement, compiler: compiler.value }) : compiler;
  };
  if (!isConfined) return toolchainWith(null);

  const sandbox = await findSandbox();
  const sandboxed = sandbox.ok ? await toolchainWith({ sandbox: sandbox.value }) : sandbox;
  if (sandboxed.ok) return sandboxed;
  const toolchain = await toolchainWith({ sandbox: null });
  if (toolchain.ok) {
    warn(noSandbox(sandbox.ok ? 'the C++ compiler does not work inside it' : sandbox.reason));
    return toolchain;
  }
  return (await toolchainWith(null)).ok
    ? refuse(
        'the C++ compiler needs more of your environment than it is given. Name another in CXX, or add --unconfined.',
      )
    : toolchain;
}
