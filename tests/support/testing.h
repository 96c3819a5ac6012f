#pragma once

#include "core/io/common/project.h"

#include <QCoreApplication>
#include <QFloat16>
#include <QTest>

/// Ends a test file. `function` is the file's path under tests/, with "_" for "/", which is how the driver calls it.
#define ORRERY_TEST(function, Application, TestClass)                                                                  \
    int function(int argc, char** argv) {                                                                              \
        const Application application(argc, argv);                                                                     \
        orrery::TestClass test;                                                                                        \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const QString mismatch = orrery::difference(actual, expected, tolerance);                                      \
        QVERIFY2(mismatch.isEmpty(), qPrintable(mismatch));                                                            \
    } while (false)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(QString(text)))

namespace orrery {

/// Empty if the two agree to within the tolerance.
QString difference(double actual, double expected, double tolerance);
QString difference(const Vec3& actual, const Vec3& expected, double tolerance);
QString difference(const Affine& actual, const glm::dmat4& expected, double tolerance);

QString difference(const glm::dmat4& actual, const glm::dmat4& expected, double tolerance);

/// A node's world matrix, as the reference evaluator works it out from the saved scene.
glm::dmat4 worldOf(const Scene& scene, NodeId id, double seconds = 0);

/// It aborts the test program if the text does not load.
Project projectFrom(const QByteArray& json);
/// The same for a file with only this list of nodes.
Scene sceneOf(const QByteArray& nodes);
QByteArray savedBytes(const Scene& scene);

QString examplePath(const QString& name);
QString samplePath(const QString& fileName);
/// It aborts the test program if the file does not load.
Project projectAt(const QString& path);
/// What Orrery makes of the world matrix of the node with this name.
Affine placeOf(const Scene& scene, const QString& name, double seconds = 0);
QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

/// Its standard output. It aborts the test program unless the other program succeeds.
QByteArray outputOf(const QString& program, const QStringList& arguments);

/// A file with a chain of nodes, each one unit along x from its parent.
QByteArray chainOf(int length);
/// A file with a tree of small spinning boxes, four to a parent. `settings` are more members, each with its comma.
QByteArray treeOf(int count, const QByteArray& settings = {});

} // namespace orrery
