/** What this browser tab keeps about an attempt across a reload. */
export class Memory {
  constructor(private readonly attempt: string) {}

  get<Value>(key: string, otherwise: Value): Value {
    return JSON.parse(sessionStorage.getItem(`${this.attempt}:${key}`) ?? "null") ?? otherwise;
  }

  set(key: string, value: unknown): void {
    sessionStorage.setItem(`${this.attempt}:${key}`, JSON.stringify(value));
  }
}
