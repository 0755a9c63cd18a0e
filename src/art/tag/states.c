#include "art/tag/states.h"

Mask states_straight_mask(int side)
{
    static const Mask masks[4] = {124, 241, 199, 31};
    return masks[side];
}

bool states_is_narrow(Mask mask)
{
    for (int part = 0; part < MAX_EDGES; part += 2)
        if (states_of_part(mask, part) == SIDE_NARROW)
            return true;
    return false;
}
