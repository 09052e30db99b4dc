// What stands under the reply box, in this order. A reply passes through them in the same order on its way out.
import { aiDraftTool } from "./ai_draft.js";
import { attachmentTool } from "./attachments.js";
import { returnStepsTool } from "./return_steps.js";
import { savedReplyTool } from "./saved_replies.js";
import { translationTool } from "./translated_reply.js";

/** @type {ReplyToolMaker[]} */
export const replyTools = [savedReplyTool, attachmentTool, aiDraftTool, translationTool, returnStepsTool];
