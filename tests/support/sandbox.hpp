#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace jeux::testing {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// A temporary folder that is the home and the working folder of the commands run in it.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  const std::filesystem::path& path() const { return path_; }
  /// Shell commands that enter the sandbox: an English UTF-8 locale, and our `jeux` on the PATH.
  std::string environment() const;
  /// Runs a line of shell.
  Ran run(std::string_view command, std::string_view input = {}) const;
  void write(std::string_view name, std::string_view content) const;
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path path_;
};

/// As one word of shell.
std::string shell_quoted(std::string_view text);

}  // namespace jeux::testing
