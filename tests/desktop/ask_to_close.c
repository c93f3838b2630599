// ask_to_close WINDOW: does what a window manager does for the close button. xdotool can only destroy a window.
#include <X11/Xlib.h>
#include <stdlib.h>

int main(int count, char** words) {
    Display* display = count == 2 ? XOpenDisplay(NULL) : NULL;
    if (display == NULL) return 1;
    XEvent event = {.xclient = {.type = ClientMessage, .window = strtoul(words[1], NULL, 10), .format = 32}};
    event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
    event.xclient.data.l[0] = (long)XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
    XCloseDisplay(display);
    return 0;
}
