// Zooms and pans a view by command.
#include "client/keys/camera.h"

#include "core/number.h"

int camera_command(const Keymap *keymap, Input input)
{
    if (input.kind == INPUT_MOUSE && input.mouse >= MOUSE_WHEEL_UP)
        return input.mouse == MOUSE_WHEEL_UP ? COMMAND_ZOOM_IN : COMMAND_ZOOM_OUT;
    int command = input.kind == INPUT_KEY ? keymap_find(keymap, input.key) : NO_COMMAND;
    return command >= COMMAND_GRID ? command : NO_COMMAND;
}

void camera_obey(View *view, const Scene *scene, KeyCommand command, Cell focus)
{
    int right = (command == COMMAND_PAN_RIGHT) - (command == COMMAND_PAN_LEFT);
    int down = (command == COMMAND_PAN_DOWN) - (command == COMMAND_PAN_UP);
    int closer = (command == COMMAND_ZOOM_IN) - (command == COMMAND_ZOOM_OUT);
    if (right || down) {
        Rect area = view_area(view);
        view_pan(view, scene, right * (area.width / 4), down * (area.height / 4));
    } else {
        view_set_zoom(view, clamp_int((int)view_zoom(view) + closer, 0, ZOOM_COUNT - 1));
        view_centre(view, scene, focus);
    }
}
