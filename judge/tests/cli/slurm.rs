//! `scripts/slurm-grade.sh`, against stand-ins. `scripts/test-slurm.sh` tries it on a real Slurm.

use std::process::Command;

use crate::support::*;

#[test]
fn every_slurm_command_is_sent_to_the_named_cluster() {
    let desk = Desk::new();
    let log = "#!/bin/sh\necho \"${0##*/} $*\" >> calls\n";
    desk.write_script("bin/sbatch", &format!("{log}echo '7;far'"))
        .write_script(
            "bin/squeue",
            &format!("{log}echo 'CLUSTER: far'; case $* in *merge*) echo 5 N/A PENDING; esac"),
        )
        .write_script("bin/scancel", log)
        .write("c/1.py", "print(2)");
    let submit = |options: &[&str]| {
        let mut script = Command::new(bundled("../scripts/slurm-grade.sh"));
        script
            .args(options)
            .args(["--shards=2", "--", "p", "c", "--out=out"])
            .current_dir(desk.path(""));
        let path = format!("{}:/usr/bin:/bin", desk.absolute("bin"));
        Output::of(
            script
                .env("PATH", path)
                .env("JUDGE", env!("CARGO_BIN_EXE_judge")),
        )
    };
    for options in [&["--clusters=far"][..], &["-M", "far"]] {
        desk.write("calls", "");
        submit(options).assert_prints(&["shards 0,1 of 2"]);
        let calls = desk.read("calls");
        assert_eq!(calls.matches(" --clusters=far ").count(), 5, "{calls}");
        assert!(calls.contains("--dependency=afterany:7 "), "{calls}");
    }
    submit(&["-Mnear,far"]).assert_refused(&["name one cluster"]);
}
