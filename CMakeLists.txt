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

find_package(Threads REQUIRED)
file(GLOB core_sources CONFIGURE_DEPENDS kernel/bee/*.cpp kernel/core/*.cpp kernel/exact/*.cpp
  kernel/heuristics/*.cpp kernel/variants/*.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS kernel/bindings/*.cpp)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_kernel NOMINSIZE NB_SUPPRESS_WARNINGS ${binding_sources} ${core_sources})
target_include_directories(_kernel PRIVATE kernel)
target_compile_options(_kernel PRIVATE ${warnings})
# A fused multiply and add rounds differently, and advice must be the same on every machine.
target_compile_options(_kernel PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)
target_compile_definitions(_kernel PRIVATE $<$<BOOL:${WIN32}>:NOMINMAX _CRT_SECURE_NO_WARNINGS>)
target_link_libraries(_kernel PRIVATE Threads::Threads)
install(TARGETS _kernel LIBRARY DESTINATION lexact)
