/** Uploading a lab, and following its import. */

import "./imports.css";
import { post } from "../shared/api";
import { leaveFor, onSubmit } from "../shared/busy";
import { find } from "../shared/dom";
import { uploadOf } from "../shared/uploads";
import { follow } from "./progress";

async function upload(form: HTMLFormElement): Promise<void> {
  const { lab_id } = await post<{ lab_id: string }>(form.action, uploadOf(form));
  await leaveFor(`/labs/${lab_id}/chat`);
}

const form = document.querySelector<HTMLFormElement>("#upload");
if (form) onSubmit(form, find("[role=alert]", form), () => upload(form));
else follow(find("#import").dataset.lab ?? "");
