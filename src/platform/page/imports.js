// What page.cpp calls in JavaScript. Emscripten links this file into the module.
/* global addToLibrary, GLFW, HEAPU8, Module, UTF8ToString */

addToLibrary({
    script_call__deps: ["$UTF8ToString"],
    script_call: (method, text, textSize, bytes, byteCount, number) => {
        const message = { text: UTF8ToString(text, textSize), bytes: HEAPU8.slice(bytes, bytes + byteCount), number };
        Module.host[UTF8ToString(method)](message);
    },

    // GLFW would take Tab and Backspace from the whole page, and turn touches into a mouse. web/ listens instead.
    script_mute_glfw__deps: ["$GLFW"],
    script_mute_glfw: () => {
        for (const name of Object.keys(GLFW)) {
            if (/^on(Key|Mouse|Blur|Drop|Dragover|Gamepad|DevicePixelRatio)/.test(name)) GLFW[name] = null;
        }
    },
});
