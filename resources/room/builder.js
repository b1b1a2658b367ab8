// The table that a player fills in. Every tap goes to the host, so a reload loses none.

import {element, make, setChildren, setPicture, setText, show} from './dom.js';

/** @typedef {import('./state.js').Builder} Builder */
/** @typedef {import('./state.js').Form} Form */
/** @typedef {import('./state.js').Table} Table */

const cueList = /** @type {HTMLSelectElement} */ (element('cue'));

export class BuilderView {
    /** @param {(table: Table) => void} sendTable */
    constructor(sendTable) {
        this.sendTable = sendTable;
        /** @type {Form[]} */
        this.forms = [];
        /**
         * The cells of each cue that has been tried.
         * @type {Map<string, boolean[][]>}
         */
        this.cells = new Map();
        /** The cue of the table that is in the tournament, or nothing. */
        this.enteredCue = '';
        cueList.addEventListener('change', () => this.makeRows());
    }

    /** @param {Builder} builder */
    display(builder) {
        const isNewForm = JSON.stringify(builder.forms) !== JSON.stringify(this.forms);
        if (isNewForm) {
            this.forms = builder.forms;
            this.cells.clear();
            setChildren(cueList, this.forms.map(form => new Option(form.name, form.cue)));
        }
        const table = builder.table;
        const isNewCue = table !== null && table.cue !== cueList.value;
        if (table) {
            this.cells.set(table.cue, table.rows.map(row => row.slice()));
            cueList.value = table.cue;
        }
        this.enteredCue = table ? table.cue : '';
        if (isNewForm || isNewCue)
            this.makeRows();
        this.displayCells();
        show('builder');
    }

    /** @returns {boolean[][]} Those of the chosen cue. A row starts with every cell on. */
    chosenCells() {
        const form = this.forms[cueList.selectedIndex];
        const cells = this.cells.get(form.cue) || form.rows.map(() => form.columns.map(() => true));
        this.cells.set(form.cue, cells);
        return cells;
    }

    makeRows() {
        const form = this.forms[cueList.selectedIndex];
        setText('legend', form.legend);
        setChildren(element('rows'), form.rows.map((name, row) => {
            const cells = make('div');
            cells.className = form.columns.length > 3 ? 'cells has-five' : 'cells';
            cells.append(...form.columns.map((move, column) => {
                const button = make('button', move.name);
                if (move.id)
                    button.prepend(setPicture(make('img'), move.id));
                button.append(make('small'));
                button.addEventListener('click', () => this.tap(row, column));
                return button;
            }));
            const group = make('div');
            group.setAttribute('role', 'group');
            group.setAttribute('aria-label', name);
            group.append(make('h3', name), cells);
            return group;
        }));
        this.displayCells();
    }

    /**
     * A row with every cell on is shown with none chosen, since that is no choice.
     * @param {number} row
     * @param {number} column
     */
    tap(row, column) {
        const cells = this.chosenCells()[row];
        if (!cells.includes(false))
            cells.fill(false);
        cells[column] = !cells[column];
        if (!cells.includes(true))
            cells.fill(true);
        this.sendTable({cue: cueList.value, rows: this.chosenCells()});
        this.displayCells(true);
    }

    /** @param {boolean} [isSending] */
    displayCells(isSending = false) {
        this.chosenCells().forEach((cells, row) => {
            const count = cells.filter(isOn => isOn).length;
            element('rows').children[row].querySelectorAll('button').forEach((button, column) => {
                button.setAttribute('aria-pressed', String(cells[column] && count < cells.length));
                button.querySelectorAll('small')[0].textContent =
                    `${cells[column] ? Math.round(100 / count) : 0}%`;
            });
        });
        let entry = this.enteredCue ? 'other' : 'none';
        if (isSending || this.enteredCue === cueList.value)
            entry = isSending ? 'sending' : 'entered';
        setText('entry', element('entry').dataset[entry] || '');
        element('entry').classList.toggle('is-entered', entry === 'entered');
    }
}
