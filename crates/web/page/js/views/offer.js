// The larger network, which is offered beside a review until the player has said yes or no.

import { Job, ask } from "../api.js";
import { complain, redraw } from "../app.js";
import { h } from "../dom.js";
import { record } from "../record.js";
import { PRIMARY, button, row, section } from "../widgets.js";
import { t } from "../words.js";

class Offer {
  /** @type {{name: string, megabytes: number} | null} */
  #network = null;
  #download = new Job();
  #share = 0;

  /** Asks the server whether the offer still stands. */
  refresh() {
    const keep = (/** @type {{name: string, megabytes: number} | null} */ network) => {
      this.#network = network;
      redraw();
    };
    ask("offer").then(keep, complain);
  }

  /** @param {string} name */
  async #accept(name) {
    this.#share = 0;
    await this.#download.ask("download", { name }, (share) => (this.#share = share));
    this.#network = null;
    if (record.isReviewable) await record.analyse();
  }

  async #decline() {
    await ask("decline-offer");
    this.#network = null;
  }

  /** @returns {Child} */
  draw() {
    if (!this.#network) return null;
    const { name, megabytes } = this.#network;
    const choices = this.#download.isRunning
      ? row(
          h("progress", { value: this.#share, "aria-label": t("download") }),
          button(t("cancel"), () => this.#download.cancel()),
        )
      : row(
          button(t("offer-accept"), () => this.#accept(name), PRIMARY),
          button(t("offer-decline"), () => this.#decline()),
        );
    return section(t("offer-title"), h("p.prose", null, t("offer-text", { name, megabytes })), choices);
  }
}

export const offer = new Offer();
