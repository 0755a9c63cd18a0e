libart_a_SOURCES += \
	src/art/demo/canvas.c \
	src/art/demo/canvas.h \
	src/art/demo/demo.c \
	src/art/demo/demo.h \
	src/art/demo/paint.h \
	src/art/demo/path.c \
	src/art/demo/props.c \
	src/art/demo/props.h \
	src/art/demo/scatter.c \
	src/art/demo/scatter.h \
	src/art/demo/style.c \
	src/art/demo/style.h \
	src/art/demo/terrain.c

UNIT_TESTS += tests/unit/demo/demo_test
