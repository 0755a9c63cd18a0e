libart_a_SOURCES += \
	src/art/tileset/archive.c \
	src/art/tileset/disk.c \
	src/art/tileset/drawn.h \
	src/art/tileset/intake.h \
	src/art/tileset/layout.c src/art/tileset/layout.h \
	src/art/tileset/scene.h \
	src/art/tileset/tileset.h \
	src/art/tileset/upload.c src/art/tileset/upload.h
