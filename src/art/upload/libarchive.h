// libarchive, loaded at its first use. Each function that we call needs a line here.
#ifndef ART_UPLOAD_LIBARCHIVE_H
#define ART_UPLOAD_LIBARCHIVE_H

#include <archive.h>
#include <archive_entry.h>

#include "core/late.h"

#define archive_entry_filetype LATE(ARCHIVE_SONAME, archive_entry_filetype)
#define archive_entry_free LATE(ARCHIVE_SONAME, archive_entry_free)
#define archive_entry_hardlink LATE(ARCHIVE_SONAME, archive_entry_hardlink)
#define archive_entry_mtime LATE(ARCHIVE_SONAME, archive_entry_mtime)
#define archive_entry_new LATE(ARCHIVE_SONAME, archive_entry_new)
#define archive_entry_pathname LATE(ARCHIVE_SONAME, archive_entry_pathname)
#define archive_entry_set_mode LATE(ARCHIVE_SONAME, archive_entry_set_mode)
#define archive_entry_set_mtime LATE(ARCHIVE_SONAME, archive_entry_set_mtime)
#define archive_entry_set_pathname LATE(ARCHIVE_SONAME, archive_entry_set_pathname)
#define archive_entry_set_size LATE(ARCHIVE_SONAME, archive_entry_set_size)
#define archive_entry_size LATE(ARCHIVE_SONAME, archive_entry_size)
#define archive_error_string LATE(ARCHIVE_SONAME, archive_error_string)
#define archive_filter_bytes LATE(ARCHIVE_SONAME, archive_filter_bytes)
#define archive_filter_code LATE(ARCHIVE_SONAME, archive_filter_code)
#define archive_format LATE(ARCHIVE_SONAME, archive_format)
#define archive_read_data LATE(ARCHIVE_SONAME, archive_read_data)
#define archive_read_free LATE(ARCHIVE_SONAME, archive_read_free)
#define archive_read_header_position LATE(ARCHIVE_SONAME, archive_read_header_position)
#define archive_read_new LATE(ARCHIVE_SONAME, archive_read_new)
#define archive_read_next_header LATE(ARCHIVE_SONAME, archive_read_next_header)
#define archive_read_open LATE(ARCHIVE_SONAME, archive_read_open)
#define archive_read_open_memory LATE(ARCHIVE_SONAME, archive_read_open_memory)
#define archive_read_set_format_option LATE(ARCHIVE_SONAME, archive_read_set_format_option)
#define archive_read_support_filter_bzip2 LATE(ARCHIVE_SONAME, archive_read_support_filter_bzip2)
#define archive_read_support_filter_lz4 LATE(ARCHIVE_SONAME, archive_read_support_filter_lz4)
#define archive_read_support_filter_lzip LATE(ARCHIVE_SONAME, archive_read_support_filter_lzip)
#define archive_read_support_filter_xz LATE(ARCHIVE_SONAME, archive_read_support_filter_xz)
#define archive_read_support_filter_zstd LATE(ARCHIVE_SONAME, archive_read_support_filter_zstd)
#define archive_read_support_format_empty LATE(ARCHIVE_SONAME, archive_read_support_format_empty)
#define archive_read_support_format_raw LATE(ARCHIVE_SONAME, archive_read_support_format_raw)
#define archive_read_support_format_tar LATE(ARCHIVE_SONAME, archive_read_support_format_tar)
#define archive_read_support_format_zip_seekable                                                   \
    LATE(ARCHIVE_SONAME, archive_read_support_format_zip_seekable)
#define archive_write_add_filter_xz LATE(ARCHIVE_SONAME, archive_write_add_filter_xz)
#define archive_write_close LATE(ARCHIVE_SONAME, archive_write_close)
#define archive_write_data LATE(ARCHIVE_SONAME, archive_write_data)
#define archive_write_free LATE(ARCHIVE_SONAME, archive_write_free)
#define archive_write_header LATE(ARCHIVE_SONAME, archive_write_header)
#define archive_write_new LATE(ARCHIVE_SONAME, archive_write_new)
#define archive_write_open LATE(ARCHIVE_SONAME, archive_write_open)
#define archive_write_set_bytes_in_last_block                                                      \
    LATE(ARCHIVE_SONAME, archive_write_set_bytes_in_last_block)
#define archive_write_set_filter_option LATE(ARCHIVE_SONAME, archive_write_set_filter_option)
#define archive_write_set_format LATE(ARCHIVE_SONAME, archive_write_set_format)
#define archive_write_set_format_option LATE(ARCHIVE_SONAME, archive_write_set_format_option)

#endif
