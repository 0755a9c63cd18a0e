libart_a_SOURCES += src/art/scan/image.h src/art/scan/image.c src/art/scan/png_read.c \
	src/art/scan/png_write.c src/art/scan/parallel.h src/art/scan/parallel.c \
	src/art/scan/outline.h src/art/scan/outline.c src/art/scan/options.h src/art/scan/scan.h
