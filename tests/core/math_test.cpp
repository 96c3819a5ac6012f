#include "core/math/decompose.h"
#include "core/text/numbers.h"
#include "tests/support/reference.h"
#include "tests/support/testing.h"

namespace orrery {

class MathTest : public QObject {
    Q_OBJECT

private slots:
    void aPositiveTurnAboutYTakesXTowardMinusZ() {
        QCOMPARE(rotationAbout({0, 1, 0}, 90) * Vec3(1, 0, 0), Vec3(0, 0, -1));
    }

    void anglesKeepTheirPrecisionAfterManyTurns() {
        QVERIFY(sinCosDegrees(360e9 + 30).sin == 0.5);
        QVERIFY(sinCosDegrees(-360e9 - 180).sin == 0);
    }

    void decomposingGivesBackThePlacement() {
        std::mt19937 random(1);
        const auto vector = [&](double reach) {
            std::uniform_real_distribution number(-reach, reach);
            return Vec3{number(random), number(random), number(random)};
        };
        for (int round = 0; round < 600; ++round) {
            const Placement placement{vector(5), vector(700), static_cast<RotationOrder>(round % 6), vector(1),
                                      vector(3)};
            const Placement found = decompose(compose(placement), placement);
            COMPARE_NEAR(found.rotation, placement.rotation, 1e-8);
            COMPARE_NEAR(found.scale, placement.scale, 1e-12);
            COMPARE_NEAR(found.shear, placement.shear, 1e-12);
            COMPARE_NEAR(compose(decompose(compose(placement))), fullMatrix(compose(placement)), 1e-12);
        }
    }

    void aMirrorIsNotReadAsATurn() {
        const Placement found = decompose({scaling({-1, 2, 3})});
        QCOMPARE(found.scale, Vec3(-1, 2, 3));
        QCOMPARE(found.rotation, Vec3(0));
    }

    void gimbalLockKeepsTheMatrix() {
        for (int order = 0; order < 6; ++order) {
            for (const double middle : {90.0, -90.0, 90 - 1e-7}) {
                Placement placement{.rotation = {10, 20, 30}, .order = static_cast<RotationOrder>(order)};
                placement.rotation[axesOf(placement.order)[1]] = middle;
                const Affine matrix = compose(placement);
                COMPARE_NEAR(compose(decompose(matrix, {.order = placement.order})), fullMatrix(matrix), 1e-14);
            }
        }
    }

    void collapsedAxesDecomposeWithoutNaN() {
        for (const Vec3& scale : {Vec3(0, 2, 3), Vec3(2, 0, 3), Vec3(2, 3, 0), Vec3(0, 0, 2), Vec3(0)}) {
            const Affine matrix = compose({.rotation = {10, 20, 30}, .scale = scale});
            COMPARE_NEAR(compose(decompose(matrix)), fullMatrix(matrix), 1e-14);
        }
    }

    void rigidDropsScaleShearAndMirroring() {
        const Affine matrix = compose({.rotation = {0, 0, 30}, .shear = {0.5, 0.2, 0.1}, .scale = {2, 3, -4}});
        COMPARE_NEAR(Affine{rigidRotation(matrix.linear).value()}, reference::turn('z', 30), 1e-15);
        QVERIFY(!rigidRotation(scaling({1, 0, 1})));
        QVERIFY(rigidRotation(scaling({1, 1, 0})));
    }

    void tinyFramesHaveAnInverse() {
        QCOMPARE(inverted(scaling(Vec3(1e-200))).value()[1][1], 1e200);
        QVERIFY(!inverted(scaling({1, 0, 1})));
    }

    void numbersAsText() {
        QCOMPARE(exactNumber(1.6), "1.6");
        QCOMPARE(exactNumber(100000), "100000");
        QCOMPARE(exactNumber(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(exactNumber(-0.0), "0");
        QCOMPARE(roundedVector({5.5, -1e-9, 1.3301}, 2), "5.5, 0, 1.33");
        QCOMPARE(roundedNumber(100, 0), "100");
        QCOMPARE(parseNumber(" 0,25 "), 0.25);
        QVERIFY(!parseNumber("nan") && !parseNumber("1e999") && !parseNumber("1,000.5") && !parseNumber(""));
    }
};

} // namespace orrery

ORRERY_TEST(core_math_test, QCoreApplication, MathTest)
#include "math_test.moc"
