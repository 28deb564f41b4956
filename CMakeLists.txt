cmake_minimum_required(VERSION 3.18...3.31)
project(lexact LANGUAGES CXX)

option(LEXACT_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
  message(FATAL_ERROR "The kernel uses vector extensions that MSVC lacks. Build with clang-cl.")
endif()

# clang-cl takes -Wall to mean every warning that there is.
set(warnings $<IF:$<BOOL:${MSVC}>,/W4,-Wall> -Wextra -Wshadow $<$<BOOL:${LEXACT_WERROR}>:-Werror>)

if(EMSCRIPTEN) # the static site's kernel, which Pyodide loads as a side module
  set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
  add_compile_options(-msimd128 -fwasm-exceptions)
  # At -O2, the link would call a newer Binaryen than conda-forge's.
  add_link_options(-O1 -msimd128 -fwasm-exceptions -sSIDE_MODULE=2 -sWASM_BIGINT
    -Wl,--export=PyInit__kernel)
else()
  find_package(Threads REQUIRED)
endif()

file(GLOB core_sources CONFIGURE_DEPENDS kernel/bee/*.cpp kernel/core/*.cpp kernel/exact/*.cpp
  kernel/heuristics/*.cpp kernel/variants/*.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS kernel/bindings/*.cpp)
if(EMSCRIPTEN) # the site has no certificates
  list(FILTER binding_sources EXCLUDE REGEX "/proof.cpp$")
else() # their checker compiles alone, so its binding includes it
  list(APPEND core_sources kernel/proof/splitter.cpp kernel/proof/writer.cpp)
endif()

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_kernel NOMINSIZE NB_SUPPRESS_WARNINGS ${binding_sources} ${core_sources})
target_include_directories(_kernel PRIVATE kernel)
target_compile_options(_kernel PRIVATE ${warnings})
# A fused multiply and add rounds differently, and advice must be the same on every machine.
target_compile_options(_kernel PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)
target_compile_definitions(_kernel PRIVATE $<$<BOOL:${WIN32}>:NOMINMAX _CRT_SECURE_NO_WARNINGS>)
target_link_libraries(_kernel PRIVATE $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
if(EMSCRIPTEN) # each folder as one unit, which compiles in half the time
  set_target_properties(nanobind-static PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_target_properties(_kernel PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source ${core_sources})
    string(REGEX MATCH "([^/]+)/[^/]+$" _ ${source})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${CMAKE_MATCH_1})
  endforeach()
endif()
install(TARGETS _kernel LIBRARY DESTINATION lexact)
