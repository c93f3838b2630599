// What every static page has around its text.

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[sign] ?? "quot"};`);

/**
 * @typedef {object} Page
 * @property {string} path from the site's folder, such as "learn/circle-rect/index.html"
 * @property {string} title
 * @property {string} description
 * @property {string} body HTML
 * @property {string} [kind] a class for the style sheet
 */

/**
 * @param {Page} page
 * @param {string} assets the folder with the styles and scripts, from the site's
 */
export function framed({ path, title, description, body, kind = "" }, assets) {
    const root = "../".repeat(path.split("/").length - 1);
    /** @type {(folder: string, words: string) => string} */
    const link = (folder, words) => `<a href="${root}${folder}"${folder && path.startsWith(folder) ? ' aria-current="true"' : ""}>${words}</a>`;
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)} | hitlab</title>
<meta name="description" content="${escaped(description)}">
<meta property="og:title" content="${escaped(title)}">
<meta property="og:description" content="${escaped(description)}">
<link rel="icon" href="${root}${assets}/icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="${root}${assets}/theme.css">
<link rel="stylesheet" href="${root}${assets}/light.css" id="light" media="(prefers-color-scheme: light)">
<link rel="stylesheet" href="${root}${assets}/reading.css">
<script type="module" src="${root}${assets}/reading.js"></script>
</head>
<body class="${kind}">
<header>
<a class="brand" href="${root}"><img src="${root}${assets}/icon.svg" alt="" width="26" height="26">hitlab</a>
<nav>${link("learn/", "Book")}${link("manual/", "Manual")}${link("", "Playground")}</nav>
</header>
<main>
${body}
</main>
</body>
</html>
`;
}
