#include "common/files/save_file.hpp"

#include <glib.h>
#include <unistd.h>

#include <cerrno>
#include <memory>

#include "common/records/text.hpp"

namespace gomoku::files {
namespace {

namespace fs = std::filesystem;

/// GLib has codes of its own, and its message names its temporary file.
records::Notice notice_of(const GError& error) {
    for (const int number : {ENOENT, EACCES, EPERM, ENOSPC, EROFS, ENOTDIR, ENAMETOOLONG, EIO}) {
        if (g_file_error_from_errno(number) == error.code)
            return records::system_notice({number, std::generic_category()});
    }
    return {records::Code::SystemError, {records::plain_line(error.message)}};
}

}  // namespace

std::optional<records::Notice> save_file(const fs::path& path, std::string_view bytes, Readers readers) {
    // GLib renames a new file over the old. That would replace a link, a device or a read-only file too.
    std::error_code error;
    const fs::path target = fs::weakly_canonical(path, error);
    if (error) return records::system_notice(error);
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) return records::Notice{records::Code::NotOrdinaryFile};
    if (fs::exists(old) && ::access(target.c_str(), W_OK) != 0)
        return records::system_notice({errno, std::generic_category()});

    const fs::perms usual = fs::exists(old) ? old.permissions() & fs::perms::all : fs::perms{0666};
    const fs::perms mode = readers == Readers::OwnerOnly ? fs::perms{0600} : usual;
    const auto flags =
        static_cast<GFileSetContentsFlags>(G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE);
    GError* failure = nullptr;
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length goes with it.
    if (g_file_set_contents_full(target.c_str(), bytes.data(), std::ssize(bytes), flags,
                                 static_cast<int>(mode), &failure) != 0) {
        // The umask has been taken off the mode.
        if (fs::exists(old)) fs::permissions(target, mode, error);
        return std::nullopt;
    }
    const std::unique_ptr<GError, void (*)(GError*)> owned(failure, g_error_free);
    return notice_of(*owned);
}

}  // namespace gomoku::files
