// Talks to the host, one request at a time, so that answers never come out of order.

import {room} from './dom.js';

/** @typedef {import('./state.js').State} State */
/** @typedef {{action: string, body: object}} Change */

const pollMilliseconds = 1000;
const timeoutMilliseconds = 6000;

export class Connection {
    /**
     * @param {object} listener
     * @param {(state: State, isOwnChange: boolean) => void} listener.onState
     * @param {(reason: string) => void} listener.onRefused
     * @param {() => void} listener.onSilence
     * @param {() => void} listener.onClosed
     */
    constructor(listener) {
        this.listener = listener;
        /**
         * It is sent until the host has answered it.
         * @type {Change | null}
         */
        this.change = null;
        this.hasSeat = false;
        /** Cuts short the poll or the pause that is under way. */
        this.interrupt = () => {};
    }

    /**
     * @param {string} action
     * @param {object} body
     */
    send(action, body) {
        this.change = {action, body};
        this.interrupt();
    }

    async run() {
        document.addEventListener('visibilitychange', () => this.interrupt());
        for (;;) {
            const change = this.hasSeat ? this.change : null;
            const status = await this.exchange(change);
            if (status === 404)
                return this.listener.onClosed();
            const hasNewChange = this.hasSeat && this.change && this.change !== change;
            if (!hasNewChange && status !== 401)
                await this.pause();
        }
    }

    /** @returns {Promise<void>} */
    pause() {
        return new Promise(resolve => {
            this.interrupt = resolve;
            setTimeout(resolve, pollMilliseconds);
        });
    }

    /**
     * Sends the change or, with none, asks for the state.
     * @param {Change | null} change
     * @returns {Promise<number>} The status, or 0 if no answer came.
     */
    async exchange(change) {
        const request = change || {action: this.hasSeat ? 'state' : 'join', body: {}};
        const controller = new AbortController();
        const timeout = setTimeout(() => controller.abort(), timeoutMilliseconds);
        let isInterrupted = false;
        this.interrupt = () => {
            isInterrupted = !change;
            if (isInterrupted)
                controller.abort();
        };
        let status = 0;
        let answer = null;
        try {
            const response = await fetch(`${room}/${request.action}`, {
                method: 'POST',
                body: JSON.stringify(request.body),
                signal: controller.signal,
            });
            const text = await response.text();
            answer = text ? JSON.parse(text) : null;
            status = response.status;
        } catch (error) {
            if (isInterrupted)
                return 0;
        } finally {
            clearTimeout(timeout);
        }

        if ([200, 400, 401, 409].includes(status) && this.change === change)
            this.change = null;
        if (status === 200 || status === 409) {
            this.hasSeat = true;
            this.listener.onState(answer, change !== null && status === 200);
        } else if (status === 401) {
            this.hasSeat = false;
        } else if (answer) {
            this.listener.onRefused(answer.refusal);
        } else {
            this.listener.onSilence();
        }
        return status;
    }
}
