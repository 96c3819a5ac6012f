#include "tests/support/program.h"

namespace orrery {

class SmallNumbersTest : public QObject, ProgramRunner {
    Q_OBJECT

private slots:
    void theTableShowsSmallNumbersButNoRoundoff() {
        writeFile(folder_.filePath("a.orrery"), R"({"orrery": 1, "nodes": [
            {"id": 1, "name": "Tiny", "position": [2e-5, 0, 0], "scale": [1e-6, 1, 1]},
            {"id": 2, "name": "Out", "position": [0.3, 0, 0]},
            {"id": 3, "name": "Back", "parent": 2, "position": [-0.1, 0, 0]},
            {"id": 4, "name": "Home", "parent": 3, "position": [-0.2, 0, 7]}]})");
        const QString table = run({"eval", "a.orrery"}).out;
        VERIFY_CONTAINS(table, "(1e-06, 1, 1)");
        VERIFY_CONTAINS(table, "(2e-05, 0, 0)");
        VERIFY_CONTAINS(table, "(0, 0, 7)");
    }
};

} // namespace orrery

ORRERY_TEST(app_small_numbers_test, QCoreApplication, SmallNumbersTest)
#include "small_numbers_test.moc"
