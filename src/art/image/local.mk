libart_a_SOURCES += \
	src/art/image/hex_sheet.c src/art/image/hex_sheet.h \
	src/art/image/image.c src/art/image/image.h \
	src/art/image/palette.c src/art/image/palette.h \
	src/art/image/png_read.c \
	src/art/image/png_write.c \
	src/art/image/sheet.c src/art/image/sheet.h

UNIT_TESTS += tests/unit/image/image_test
