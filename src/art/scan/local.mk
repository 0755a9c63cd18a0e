libart_a_SOURCES += src/art/scan/image.h src/art/scan/options.h src/art/scan/outline.h \
	src/art/scan/parallel.h src/art/scan/scan.h
