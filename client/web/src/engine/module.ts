// The other half of wasm/js.hpp: C++ reads and makes JavaScript's values through handles.

/** What js::host() can call. */
export type Host = Record<string, (...args: never[]) => unknown>;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** An instance of gomoku.wasm. It must not be used again once a call has thrown. */
export class Module {
  private exports: WebAssembly.Exports = {};
  /** By handle. They are dropped after each call. */
  private values: unknown[] = [null];
  /** The bytes that C++ last asked the length of, and copies next. */
  private measured: Uint8Array = new Uint8Array();

  private constructor(private readonly host: Host) {}

  static async start(code: BufferSource, host: Host): Promise<Module> {
    const module = new Module(host);
    const imports = { js: module.valueImports(), wasi_snapshot_preview1: module.systemImports() };
    module.exports = (await WebAssembly.instantiate(code, imports)).instance.exports;
    (module.exports._initialize as () => void)();
    return module;
  }

  call(name: string, request: object): unknown {
    const exported = this.exports[name] as (request: number) => number;
    const answer = this.values[exported(this.handle(request))];
    this.values = [null];
    this.measured = new Uint8Array();
    return answer;
  }

  private handle(value: unknown): number {
    return value === null || value === undefined ? 0 : this.values.push(value) - 1;
  }

  /** A view is made each time, since the memory moves when it grows. */
  private memory(start: number, length?: number): Uint8Array {
    return new Uint8Array((this.exports.memory as WebAssembly.Memory).buffer, start, length);
  }

  private valueImports(): WebAssembly.ModuleImports {
    const fields = (handle: number): Record<string, unknown> | null =>
      this.values[handle] as Record<string, unknown> | null;
    const text = (handle: number): string => this.values[handle] as string;
    const list = (handle: number): never[] => this.values[handle] as never[];
    return {
      newBoolean: (truth: number) => this.handle(truth !== 0),
      newNumber: (number: number) => this.handle(number),
      newText: (start: number, length: number) => this.handle(decoder.decode(this.memory(start, length))),
      newBytes: (start: number, length: number) => this.handle(this.memory(start, length).slice()),
      newList: () => this.handle([]),
      newObject: () => this.handle({}),
      get: (from: number, key: number) => this.handle(fields(from)?.[text(key)]),
      set: (into: number, key: number, value: number) =>
        Reflect.set(list(into), text(key), this.values[value]),
      push: (onto: number, item: number) => list(onto).push(this.values[item] as never),
      number: (handle: number) => Number(this.values[handle]) || 0,
      itemCount: (handle: number) => (Array.isArray(this.values[handle]) ? list(handle).length : 0),
      byteCount: (handle: number) => (this.measured = bytesOf(this.values[handle])).length,
      copyMeasured: (start: number) => this.memory(start).set(this.measured),
      callHost: (name: number, args: number) => this.handle(this.host[text(name)]?.(...list(args))),
    };
  }

  /** The search's steady clock is all that the module needs of a system. */
  private systemImports(): WebAssembly.ModuleImports {
    return {
      clock_time_get: (_clock: number, _precision: bigint, into: number) => {
        const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
        new DataView(this.memory(0).buffer).setBigUint64(into, nanoseconds, true);
        return 0;
      },
    };
  }
}

function bytesOf(value: unknown): Uint8Array {
  if (typeof value === "string") return encoder.encode(value);
  return value instanceof Uint8Array ? value : new Uint8Array();
}
