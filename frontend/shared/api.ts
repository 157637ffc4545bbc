/** Requests to this site's JSON API. */

/** A request that was refused, with the server's reason. The status is 0 if the server could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly reply?: unknown,
  ) {
    super(message);
  }

  /** Whether the same request may work in a moment. */
  get mayPass(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export function unreachable(): never {
  throw new ApiError("The server cannot be reached.", 0);
}

/** The server's answer, before its body is read. Throws ApiError if it is a refusal. */
export async function respond(url: string, { headers, ...rest }: RequestInit): Promise<Response> {
  const csrf = { "X-CSRFToken": document.documentElement.dataset.csrf ?? "" };
  const response = await fetch(url, { ...rest, headers: { ...headers, ...csrf } }).catch(unreachable);
  if (response.ok) return response;
  const reply = await response.json().catch(() => undefined);
  throw new ApiError(reply?.detail ?? `The server answered with error ${response.status}.`, response.status, reply);
}

export async function request<Reply>(method: string, url: string, body?: object): Promise<Reply> {
  const isForm = body instanceof FormData;
  const headers = { Accept: "application/json", ...(isForm ? {} : { "Content-Type": "application/json" }) };
  const response = await respond(url, { method, headers, body: isForm ? body : JSON.stringify(body) });
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const reply = isJson ? await response.json().catch(unreachable) : undefined;
  return reply;
}

export const get = <Reply>(url: string) => request<Reply>("GET", url);
export const post = <Reply>(url: string, body: object = {}) => request<Reply>("POST", url, body);
export const remove = (url: string) => request<void>("DELETE", url);

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
