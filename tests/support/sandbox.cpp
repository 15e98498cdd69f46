#include "tests/support/sandbox.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "tests/support/paths.hpp"
#include "tests/support/saves.hpp"

namespace jeux::testing {

Sandbox::Sandbox() {
  std::string name = std::filesystem::temp_directory_path() / "jeux-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  path_ = name;
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Sandbox::environment() const {
  return fmt::format(
      "cd {0} && unset LANGUAGE LC_ALL LC_CTYPE LC_MESSAGES NO_COLOR && export HOME={0} "
      "XDG_STATE_HOME={0}/state XDG_CONFIG_HOME={0}/config XDG_CACHE_HOME={0}/cache "
      "JEUX_TABLES={0} LANG=C.UTF-8 PATH={1}:\"$PATH\"",
      shell_quoted(path_.string()),
      shell_quoted(std::filesystem::path(program_path()).parent_path().string()));
}

Ran Sandbox::run(std::string_view command, std::string_view input) const {
  write(".in", input);
  const std::string script = fmt::format("{} && ({}\n) <.in >.out 2>.err", environment(), command);
  const int status = std::system(script.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
}

void Sandbox::write(std::string_view name, std::string_view content) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << content;
}

std::string Sandbox::read(std::string_view name) const {
  await_saves((path_ / name).parent_path());
  std::ostringstream content;
  content << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return content.str();
}

std::string shell_quoted(std::string_view text) {
  std::string word = "'";
  for (const char character : text) word += character == '\'' ? "'\\''" : std::string(1, character);
  return word + "'";
}

}  // namespace jeux::testing
