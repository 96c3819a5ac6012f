#include "tests/support/testing.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace orrery {

class CorpusTest : public QObject {
    Q_OBJECT

    const QString corpus_ = qEnvironmentVariable("ORRERY_CORPUS");

    static QStringList optionsFor(const nlohmann::json& sample) {
        QStringList options{"--time", QString::number(sample.value("time", 0.0), 'g', 17)};
        if (sample.contains("clip") && sample["clip"].is_number()) {
            options << "--clip" << QString::number(sample["clip"].get<int>());
        }
        const auto angles = sample.value("revolute", std::vector<std::string>());
        for (const auto& [name, value] : sample.value("joints", std::map<std::string, double>())) {
            options << "--joint"
                    << QString::fromStdString(name) + u'=' + QString::number(value, 'g', 17) +
                           (std::ranges::count(angles, name) > 0 ? "rad" : "");
        }
        return options;
    }

    static void compare(const QString& path, const nlohmann::json& sample) {
        const nlohmann::json result = nlohmann::json::parse(
            outputOf(PROGRAM, QStringList{"eval", path, "--json"} + optionsFor(sample)).toStdString());
        std::map<std::string, nlohmann::json> matrices;
        for (const nlohmann::json& node : result["nodes"]) {
            matrices[node["name"]] = node["matrix"];
        }
        for (const auto& [name, numbers] : sample["world"].get<std::map<std::string, std::vector<double>>>()) {
            QVERIFY2(matrices.contains(name), name.c_str());
            const double largest =
                std::abs(std::ranges::max(numbers, {}, [](double number) { return std::abs(number); }));
            for (int cell = 0; cell < 16; ++cell) {
                COMPARE_NEAR(matrices[name][cell / 4][cell % 4].get<double>(), numbers[cell],
                             1e-4 * std::max(1.0, largest));
            }
        }
    }

private slots:
    void initTestCase() {
        if (corpus_.isEmpty() || !QFileInfo(corpus_).isDir()) {
            QSKIP("ORRERY_CORPUS names no folder of public models");
        }
    }

    void modelsAgreeWithOtherPrograms_data() {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(corpus_, {"*.gltf", "*.glb", "*.urdf", "*.bvh"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qUtf8Printable(file.fileName())) << file.filePath();
        }
    }

    void modelsAgreeWithOtherPrograms() {
        QFETCH(const QString, path);
        const nlohmann::json expected =
            nlohmann::json::parse(readFile(path.section(u'.', 0, -2) + ".expected.json").toStdString());
        const QTemporaryDir folder;
        outputOf(PROGRAM, {"convert", path, folder.filePath("saved.orrery")});
        QVERIFY(!expected["samples"].empty());
        for (const nlohmann::json& sample : expected["samples"]) {
            compare(path, sample);
            compare(folder.filePath("saved.orrery"), sample);
        }
    }
};

} // namespace orrery

ORRERY_TEST(app_corpus_test, QCoreApplication, CorpusTest)
#include "corpus_test.moc"
