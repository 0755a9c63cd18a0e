// Finds out whether the images sent to be scanned are sheets whose size was not given.
#ifndef ART_TILESET_SHEET_UNCUT_H
#define ART_TILESET_SHEET_UNCUT_H

#include "art/image/sheet.h"
#include "art/upload/upload.h"

// If every PNG of the upload is a sheet, warns so and gives a layout for each file, which the
// caller frees. Otherwise NULL.
SheetLayout *uncut_sheets_find(const Upload *upload, const Limits *limits, json_t *warnings);

#endif
