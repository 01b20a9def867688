name: upcheck
description: Check whether a Kubernetes cluster can be upgraded, and what must be fixed first

inputs:
  args:
    description: The arguments of `upcheck check`, without -o and --out. Quotes work as in a shell, but nothing is expanded.
  kubeconfig:
    description: The text of a kubeconfig, from a secret. The default is the job's own kubeconfig.
  release:
    description: The URL or path of the folder that holds the archives. The default is the action's own release.
  sha256:
    description: The checksum that the archive must have. The default is the one that is published next to it.

outputs:
  verdict:
    description: The verdict, which is ready, blocked or unknown. It is empty if there is no report.
    value: ${{ steps.check.outputs.verdict }}
  exit-code:
    description: The exit code of upcheck, or 2 if it could not be installed.
    value: ${{ steps.check.outputs.exit-code }}
  json:
    description: The path of the JSON report.
    value: ${{ steps.check.outputs.json }}
  markdown:
    description: The path of the Markdown report.
    value: ${{ steps.check.outputs.markdown }}
  sarif:
    description: The path of the SARIF report.
    value: ${{ steps.check.outputs.sarif }}

runs:
  using: composite
  steps:
    - id: check
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_KUBECONFIG: ${{ inputs.kubeconfig }}
        INPUT_RELEASE: ${{ inputs.release }}
        INPUT_SHA256: ${{ inputs.sha256 }}
      run: exec bash "$GITHUB_ACTION_PATH/scripts/action"
