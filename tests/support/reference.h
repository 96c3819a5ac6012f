#pragma once

#include <QByteArray>

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

#include <random>

/// A plain, recursive evaluator that works on a file's JSON with GLM's own 4x4 matrices. It shares no code with Orrery.
namespace orrery::reference {

glm::dmat4 translation(double x, double y, double z);
glm::dmat4 turn(char axis, double degrees);
glm::dmat4 scale(double x, double y, double z);
double sind(double degrees);
double cosd(double degrees);

double waveValue(const nlohmann::json& animator, double seconds);
/// An id of 0 is the world.
glm::dmat4 world(const nlohmann::json& file, int id, double seconds);

/// Ids run from 1 to `count`, in any order in the list. Every property and every kind of wave occurs.
nlohmann::json randomFile(std::mt19937& random, int count);

QByteArray bytesOf(const nlohmann::json& file);

} // namespace orrery::reference
