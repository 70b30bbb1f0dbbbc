export interface Socket {
  send(text: string): void;
  close(): void;
}

export interface SocketListener {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** Even getting one may throw, as in a private window or a frame. */
export type StorageSource = () => Pick<Storage, "getItem" | "setItem">;
export type Cancel = () => void;

/** All that the session needs of the world. */
export interface Environment {
  connect(listener: SocketListener): Socket;
  /** Monotonic milliseconds, from any origin. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
  /** A string that this player has never used. */
  newKey(): string;
  /** Nobody else can read the link, so passwords may cross it. */
  isPrivate: boolean;
  /** Shared by all the tabs. */
  sharedStorage: StorageSource;
  /** This tab's alone. It outlasts a reload. */
  tabStorage: StorageSource;
  /** From the link that opened the page: the token of a guest whom the host invites back. */
  seatToken?: string;
}

/** An action that is due later. Setting another replaces it. */
export class Timer {
  private cancel?: Cancel;

  constructor(private readonly environment: Environment) {}

  set(ms: number, action: () => void): void {
    this.clear();
    this.cancel = this.environment.after(ms, action);
  }

  clear(): void {
    this.cancel?.();
  }
}
