#pragma once

#include <filesystem>
#include <vector>
#include "base/descriptor.hpp"

namespace jeux {

/// Less the hidden ones. Nothing if the folder cannot be read.
std::vector<std::filesystem::path> paths_in(const std::filesystem::path& folder);

/// For reading and writing, made if need be. Throws a system_error.
Descriptor open_shared_file(const std::filesystem::path& path, int flags = 0);

/// The whole of a regular file of at most `most_bytes`, or an Error that names it.
std::string read_binary_file(const std::string& path, std::size_t most_bytes);

/// At every moment the file has all of its old bytes or all of the new, and it keeps its mode.
/// Waits for the disk. Throws a system_error.
void replace_file(const std::filesystem::path& path, std::string_view bytes);
/// The same, with an Error that names the file.
void save_file(const std::filesystem::path& path, std::string_view bytes);

enum class XdgFolder : std::uint8_t { Cache, Config, State };
/// This program's own, by the XDG Base Directory Specification.
std::filesystem::path xdg_folder(XdgFolder kind);

}  // namespace jeux
