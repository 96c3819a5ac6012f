#include "core/text/notation.h"
#include "tests/support/testing.h"

#include <numbers>

namespace orrery {

class NotationTest : public QObject {
    Q_OBJECT

    const Notation degrees_ = Notation::angle(AngleUnit::Degrees);
    const Notation radians_ = Notation::angle(AngleUnit::Radians);

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void readsNumbersAndArithmeticInAnyLocale() {
        const std::vector<std::pair<QString, double>> cases{{"360/7", 360.0 / 7}, {"2*pi", 2 * std::numbers::pi},
                                                            {"0,25", 0.25},       {"0.25", 0.25},
                                                            {"１２．５", 12.5},   {"−3", -3},
                                                            {"(1+0,5)*2", 3},     {"3²", 9},
                                                            {"1e-3", 0.001},      {"SQRT(4)", 2},
                                                            {"-2^2", -4}};
        for (const QLocale& locale : {QLocale::c(), QLocale(QLocale::German)}) {
            QLocale::setDefault(locale);
            for (const auto& [text, number] : cases) {
                COMPARE_NEAR(Notation().read(text).value_or(NAN), number, 1e-13);
            }
        }
    }

    void convertsUnits() {
        COMPARE_NEAR(degrees_.read("1.57rad").value(), 1.57 * 180 / std::numbers::pi, 1e-12);
        QCOMPARE(degrees_.read("pi/2 rad").value(), 90);
        QCOMPARE(radians_.read("pi").value(), 180);
        QCOMPARE(radians_.read("45°").value(), 45);
        QCOMPARE(Notation{Notation::Measure::Time}.read("250ms").value(), 0.25);
    }

    void namesTheCauseOfBadText() {
        VERIFY_CONTAINS(Notation().read("1/0").error(), "no finite value");
        VERIFY_CONTAINS(Notation().read("2rad").error(), "unit");
        VERIFY_CONTAINS(degrees_.read("sin(30°)").error(), "sind");
        VERIFY_CONTAINS(Notation().read("1,000").error(), "decimals or thousands");
        for (const char* text : {"", "abc", "1+", "1 2", "1,2,3", "x=2"}) {
            VERIFY_CONTAINS(Notation().read(text).error(), "not a number");
        }
    }

    void readsVectorsAsOtherProgramsWriteThem() {
        for (const char* text : {"(1, 2.5, -3)", "[1,2.5,-3]", "1 2.5 -3", "1; 2,5; -3", "W(1, 2.5, -3)",
                                 "Vector3(1f, 2.5f, -3f)", "1\t2.5\t-3\r\n"}) {
            QCOMPARE(Notation().readList(text, 3), std::vector({1.0, 2.5, -3.0}));
        }
        QVERIFY(!Notation().readList("(1, 2)", 3));
        QVERIFY(!Notation().readList("0,25", 2));
    }
};

} // namespace orrery

ORRERY_TEST(core_notation_test, QCoreApplication, NotationTest)
#include "notation_test.moc"
