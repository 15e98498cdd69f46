#pragma once

#include <dlfcn.h>

#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux {

/// A library that is loaded when first needed, and stays. Linked in the usual way, each large one
/// would delay every start of the program by a millisecond or more.
class SharedLibrary {
 public:
  /// Such as "libcairo.so.2". Throws an Error if it is not installed.
  explicit SharedLibrary(const char* file) : handle_(found(dlopen(file, RTLD_LAZY))) {}

  template <class Function>
  Function* function(const char* name) const {
    return reinterpret_cast<Function*>(found(dlsym(handle_, name)));
  }

 private:
  static void* found(void* address) {
    if (address == nullptr) throw Error(tr("a library cannot be loaded: {}", dlerror()));
    return address;
  }

  void* handle_;
};

}  // namespace jeux

/// The library's function, with the type that its header declares. The name may itself be a macro.
#define JEUX_FUNCTION(library, name) (library).function<decltype(name)>(JEUX_QUOTED(name))
#define JEUX_QUOTED(name) #name
