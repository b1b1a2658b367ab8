// Helpers for the page. Text always goes in as text, and never as markup.

/** The path of the room, such as "/k7m2qx". */
export const room = document.body.dataset.room || '';

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
    if (element(id).textContent !== text)
        element(id).textContent = text;
}

/**
 * @param {string} tag
 * @param {string} [text]
 * @returns {HTMLElement}
 */
export function make(tag, text = '') {
    const made = document.createElement(tag);
    made.textContent = text;
    return made;
}

/**
 * @param {HTMLElement} image
 * @param {string} name A move's id or a mood.
 * @param {string} [description]
 * @returns {HTMLElement}
 */
export function setPicture(image, name, description = '') {
    image.setAttribute('src', `${room}/${name}.png`);
    image.setAttribute('alt', description);
    return image;
}

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function setChildren(parent, children) {
    parent.textContent = '';
    parent.append(...children);
}

/**
 * Shows one section of the page, and takes a screen reader to its heading.
 * @param {string} id
 */
export function show(id) {
    if (!element(id).hidden)
        return;
    document.querySelectorAll('section').forEach(section => section.hidden = section.id !== id);
    element(id).querySelectorAll('h2')[0].focus({preventScroll: true});
}

/** @param {HTMLElement} stage */
export function dropConfetti(stage) {
    const colors = ['gold', 'guessed', 'accent', 'good', 'bad'];
    for (let index = 0; index < 40; ++index) {
        const piece = make('span');
        piece.className = 'confetti';
        piece.style.left = `${100 * Math.random()}%`;
        piece.style.background = `var(--${colors[index % colors.length]})`;
        piece.style.animationDelay = `${Math.random()}s`;
        piece.addEventListener('animationend', () => piece.remove());
        stage.append(piece);
    }
}
