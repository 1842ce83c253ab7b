# What the solvers are measured against, as a second module with the flags of their inner loops.
add_executable(baselines baselines.cc ../wasm/bindings/values.cc)
target_compile_options(baselines PRIVATE -O2)
target_include_directories(baselines PRIVATE ../tests)
target_link_libraries(baselines core)
