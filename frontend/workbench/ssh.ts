/** The dialog that gives an attempt's SSH login. The password is fetched only when it is asked for. */

import { get } from "../shared/api";
import { onPress } from "../shared/busy";
import { find } from "../shared/dom";

interface Login {
  host: string;
  port: number;
  password: string;
  users: string[];
}

export function enableSsh(api: string): void {
  onPress(document.querySelector("#show-ssh"), find("#lab-error"), async () => {
    const login = await get<Login>(`${api}/ssh`);
    const device = document.querySelector<HTMLElement>('#console-tabs [aria-selected="true"]')?.dataset.device;
    find("#ssh-command").textContent = `ssh -p ${login.port} ${device ?? login.users[0]}@${login.host}`;
    find("#ssh-password").textContent = login.password;
    find<HTMLDialogElement>("#ssh-dialog").showModal();
  });
}
