// The command-line contract, checked on the real program.
#include "tests/app/cli.h"

#include "engine/document/graphs/first_machine.h"
#include "engine/document/project_file.h"
#include "tests/support/crowd/projects.h"

namespace throng::test {
namespace {

TEST_F(Cli, WrongUsageExitsWithTwoAndHelpWithZero) {
    for (const char* arguments : {"", "dance", "inspect", "drive p.throng", "drive p.throng --speed nan",
                                  "simulate p.throng --agents 0", "simulate p.throng --agents 10001",
                                  "simulate p.throng --seconds -1", "simulate p.throng --scenario riot"}) {
        EXPECT_EQ(run(arguments).status, 2) << arguments;
    }
    for (const std::string command :
         {"", "inspect", "new", "simulate", "drive", "devices", "check", "nodes"}) {
        const Outcome help = run(command + " --help");
        EXPECT_EQ(help.status, 0);
        EXPECT_NE(help.out.find("Usage: throng " + command), std::string::npos);
    }
    EXPECT_TRUE(run("--version").out.starts_with("throng 0."));
}

TEST_F(Cli, BadInputExitsWithOneAndNamesTheFile) {
    std::ofstream(folder_ / "cut.bvh") << "HIERARCHY\nROOT a\n{";
    for (const std::string arguments : {"inspect cut.bvh", "simulate cut.bvh", "new p.throng cut.bvh",
                                        "new p.throng --character cut.bvh"}) {
        const Outcome outcome = run(arguments + " --json");
        EXPECT_EQ(outcome.status, 1) << arguments;
        EXPECT_TRUE(outcome.tells("cut.bvh")) << outcome.err;
        EXPECT_TRUE(json::parse(outcome.out).contains("error"));
    }
    EXPECT_FALSE(std::filesystem::exists(folder_ / "p.throng"));
}

TEST_F(Cli, InspectReportsTheSkeletonAndEachClip) {
    write_built_in_clip("Walk curve left", folder_ / "curve.bvh");
    json result = result_of("inspect curve.bvh");
    EXPECT_EQ(result["joints"].size(), 22U);
    EXPECT_NEAR(result["height_m"], 1.75, 0.12);
    EXPECT_EQ(result["humanoid"]["leftLowerLeg"], "leftLowerLeg");
    EXPECT_TRUE(result["warnings"].empty());
    json clip = result["clips"].at(0);
    EXPECT_EQ(clip["name"], "curve");
    EXPECT_NEAR(clip["fps"], 30, 0.01);
    EXPECT_NEAR(clip["speed_m_s"], 1.25, 0.3);
    EXPECT_GT(clip["turn_deg_s"], 10);
    EXPECT_EQ(clip["in_place"], false);
    EXPECT_LE(clip["contacts"]["left"].back().at(1), clip["duration_s"]);
    EXPECT_LT(clip["contacts"]["right"].at(0).at(0), clip["contacts"]["right"].at(0).at(1));
}

TEST_F(Cli, NewGoesOnPastABadFileAndLosesNoFile) {
    write_built_in_clip("Walk", folder_ / "good.bvh");
    const std::string clip = text_of("good.bvh");
    std::ofstream(folder_ / "bad.bvh") << "no clip";
    EXPECT_EQ(run("new p.throng . --strict").status, 1);
    json result = result_of("new p.throng .");
    EXPECT_EQ(result["files"], 1);
    EXPECT_EQ(result["errors"].size(), 1U);

    const std::string project = text_of("p.throng");
    EXPECT_EQ(run("new good.bvh bad.bvh").status, 1);
    EXPECT_EQ(text_of("good.bvh"), clip);
    EXPECT_EQ(run("simulate p.throng --device native --trace p.throng").status, 1);
    EXPECT_EQ(result_of("new p.throng --character good.bvh")["characters"], json::array({"good"}));
    EXPECT_TRUE(text_of("p.throng.bak") == project);
}

TEST_F(Cli, EachStageTakesItsOwnDeviceAndTheRunStaysTheSame) {
    result_of("new p.throng");
    const std::string command = "simulate p.throng --agents 20 --seconds 2 --device native ";
    json native = result_of(command);
    json posed = result_of(command + "--pose-device opencl");
    EXPECT_EQ(native["pose_device"], "native");
    EXPECT_TRUE(native["pose_difference_mm"].is_null());
    EXPECT_EQ(posed["device"], "native");
    EXPECT_EQ(posed["pose_device"], "opencl");
    EXPECT_LT(posed["pose_difference_mm"].get<double>(), 0.1);
    EXPECT_EQ(posed["state_hash"], native["state_hash"]);

    json automatic = result_of("simulate p.throng --seconds 0.1");
    json trials = result_of("devices p.throng")["auto"];
    EXPECT_EQ(trials["search"]["device"], automatic["device"]);
    EXPECT_EQ(trials["poses"]["device"], automatic["pose_device"]);
    EXPECT_GT(trials["poses"]["opencl_ms"].at(0).get<double>(), 0);
    EXPECT_EQ(trials["poses"]["cached"], true);
}

TEST_F(Cli, SimulateTracesTheSameRunOnEachDevice) {
    result_of("new p.throng");
    const std::string command = "simulate p.throng --scenario circle --agents 6 --seconds 12 --seed 4 ";
    json native = result_of(command + "--device native --threads 1 --trace a.jsonl");
    json opencl = result_of(command + "--device opencl --threads 2 --trace b.jsonl --trace-joints none");
    EXPECT_EQ(native["device"], "native");
    EXPECT_EQ(opencl["device"], "opencl");
    EXPECT_EQ(opencl["device_name"], result_of("devices")["devices"].at(1)["name"]);
    EXPECT_EQ(native["state_hash"], opencl["state_hash"]);
    EXPECT_EQ(native["agents"], 6);
    EXPECT_EQ(native["ticks"], 720);
    EXPECT_EQ(native["arrived"], 1);
    EXPECT_GT(native["database_poses"], 10000);
    EXPECT_GE(native["searches"], 6 * 12 * 5);
    EXPECT_GE(native["tick_ms"]["p99"], native["tick_ms"]["median"]);

    std::vector<json> lines = lines_of("a.jsonl");
    ASSERT_EQ(lines.size(), 721U);
    EXPECT_EQ(lines[0]["format"], "throng-trace");
    EXPECT_EQ(lines[0]["tick_hz"], 60);
    EXPECT_EQ(lines[0]["rigs"][0]["parents"][0], -1);
    EXPECT_NEAR(lines[1]["t"], 1.0 / 60, 1e-4);
    json agent = lines.back()["agents"].at(5);
    json head = agent["joints"].at(lines[0]["rigs"][0]["humanoid"]["head"].get<int>());
    EXPECT_NEAR(head[0], agent["position"][0], 0.2);
    EXPECT_NEAR(head[1], 1.55, 0.15);
    agent.erase("joints");
    EXPECT_EQ(lines_of("b.jsonl").back()["agents"].at(5), agent);
}

TEST_F(Cli, ATemplateRunsItsSceneAndTracesThoseWhoAreThere) {
    EXPECT_EQ(run("new p.throng --template castle").status, 2);
    result_of("new p.throng --template station");
    json result = result_of(
        "simulate p.throng --scenario project --agents 10 --seconds 25 --device native --trace a.jsonl "
        "--trace-joints none");
    EXPECT_EQ(result["agents"], 10);
    EXPECT_GT(result["left"], 0);
    EXPECT_EQ(result["present"], 10 + result["entered"].get<int>() - result["left"].get<int>());
    const json agents = lines_of("a.jsonl").back()["agents"];
    EXPECT_EQ(agents.size(), result["present"]);
    // Some have only just come in, at the top of the stairs.
    EXPECT_TRUE(std::any_of(agents.begin(), agents.end(), [](const json& agent) {
        return agent["id"] >= 10 && agent["position"][1] > 1.6;
    }));
}

TEST_F(Cli, DriveStartsAtTheOriginAndTurnsLeftForAPositiveTurn) {
    result_of("new p.throng");
    json result =
        result_of("drive p.throng --speed 1.3 --turn 15 --seconds 6 --device native --trace t.jsonl");
    EXPECT_NEAR(result["speed_m_s"], 1.3, 0.1);
    EXPECT_NEAR(result["turn_deg_s"], 15, 1.5);
    std::vector<json> lines = lines_of("t.jsonl");
    EXPECT_NEAR(lines[1]["agents"][0]["position"][2], 0, 0.02);
    EXPECT_GT(lines.back()["agents"][0]["position"][0], 3);
}

TEST_F(Cli, CheckListsSamplesAndGapsAndFailsOnAnError) {
    Project project = built_in_project({"Idle", "Walk", "Run"});
    make_first_machine(project);
    project.graph.nodes.push_back({project.new_id(), "blend_space", {}, {}, "Spare", project.graph.output});
    ASSERT_TRUE(save_project(project, folder_ / "p.throng"));
    json result = result_of("check p.throng");
    EXPECT_EQ(result["problems"].at(0)["severity"], "warning");
    json space = result["blend_spaces"].back();
    EXPECT_EQ(space["name"], "Spare");
    EXPECT_EQ(space["samples"].size(), 3U);
    EXPECT_EQ(space["samples"][0]["position"].size(), space["axes"].size());
    EXPECT_FALSE(space["gaps"].empty());

    project.matching.nodes.front().type = "unheard of";
    ASSERT_TRUE(save_project(project, folder_ / "p.throng"));
    const Outcome broken = run("check p.throng --json");
    EXPECT_EQ(broken.status, 1);
    EXPECT_EQ(json::parse(broken.out)["problems"].at(0)["severity"], "error");
}

TEST_F(Cli, AStyleIsExtractedSharedAndWorn) {
    result_of("new p.throng");
    write_built_in_clip("Jog", folder_ / "jog.bvh");
    const json made =
        result_of("style p.throng --name hurry --neutral Walk --styled jog.bvh --out h.throng-style.json");
    EXPECT_EQ(made["periodic"], true);
    EXPECT_GT(made["posture_deg"]["leftLowerArm"], 30);

    const auto hash = [&](const std::string& options) {
        return result_of("simulate p.throng --device native --agents 3 --seconds 0.5 " +
                         options)["state_hash"];
    };
    const json worn = hash("--style hurry=0.5");
    EXPECT_NE(worn, hash(""));
    result_of("style p.throng --from h.throng-style.json --name copy");
    EXPECT_EQ(worn, hash("--style copy=0.5 --variation 0"));
    EXPECT_NE(worn, hash("--style copy=0.5 --variation 1"));

    const Outcome unknown = run("drive p.throng --speed 1 --style grumpy");
    EXPECT_EQ(unknown.status, 1);
    EXPECT_TRUE(unknown.tells("\"grumpy\"") && unknown.tells("hurry, copy, happy"));
    EXPECT_EQ(run("style p.throng --name x --neutral gone.bvh --styled jog.bvh").status, 1);
    for (const char* wrong : {"simulate p.throng --style sad=3", "simulate p.throng --variation 2",
                              "style p.throng", "style p.throng --name x --neutral jog.bvh"}) {
        EXPECT_EQ(run(wrong).status, 2) << wrong;
    }
}

#ifdef __linux__
TEST_F(Cli, WithNoOpenClAutoGoesNativeAndSaysSo) {
    result_of("new p.throng");
    std::filesystem::create_directory(folder_ / "drivers");
    const std::string no_drivers = "OCL_ICD_VENDORS=drivers";
    const Outcome automatic = run("simulate p.throng --agents 3 --seconds 1 --json", no_drivers);
    EXPECT_EQ(json::parse(automatic.out)["device"], "native");
    EXPECT_TRUE(automatic.tells("no OpenCL device"));
    EXPECT_EQ(run("simulate p.throng --device opencl", no_drivers).status, 1);
}
#endif

}  // namespace
}  // namespace throng::test
