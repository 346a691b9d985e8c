#include<bits/stdc++.h>
using namespace std;
typedef pair<int,string> PIS;
string ed="135702684";
int dx[4]={-1,0,1,0},dy[4]={0,1,0,-1};
unordered_map<string,int> dist;
int f(string s){//估价函数
    int res=0;
    for(int i=0;i<9;i++)
        if(s[i]!='0'){
            int t=ed.find(s[i]);
            res+=abs(i/3-t/3)+abs(i%3-t%3);
        }
    return res;
}
int main(){
    string st;
    cin>>st;
    priority_queue<PIS,vector<PIS>,greater<PIS>> heap;
    heap.push({f(st),st});
    dist[st]=0;
    while(heap.size()){
        string s=heap.top().second;
        heap.pop();
        if(s==ed) break;
        int d=dist[s],k=s.find('0');
        for(int i=0;i<4;i++){
            int a=k/3+dx[i],b=k%3+dy[i];
            if(a<0||a>2||b<0||b>2) continue;
            swap(s[k],s[a*3+b]);
            if(!dist.count(s)||dist[s]>d+1){
                dist[s]=d+1;
                heap.push({d+1+f(s),s});
            }
            swap(s[k],s[a*3+b]);//恢复现场
        }
    }
    cout<<dist[ed]<<endl;
    return 0;
}
