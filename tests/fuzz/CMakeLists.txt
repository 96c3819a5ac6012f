add_executable(orrery_fuzz fuzz.cpp ../support/exercise.cpp)
target_link_libraries(orrery_fuzz PRIVATE orrery_core)
target_link_options(orrery_fuzz PRIVATE -fsanitize=fuzzer)
