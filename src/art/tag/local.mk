libart_a_SOURCES += \
	src/art/tag/tags.c src/art/tag/tags.h
